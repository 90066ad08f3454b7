# What a scene file holds. scene_node takes it on `objects` and gives it on `scene`.
std_msgs/Header header
SceneObject[] objects
Fact[] relations       # known beforehand, and taken as given
Viewpoint[<=1] person
Viewpoint[<=1] robot

# A fact in `relations` whose id is empty is a note on the whole scene. Each value is JSON.
#   rooms, pointing, time, changes: as in a scene file, one value for each room or change
#   world, on `scene`: a text that changes when ids may name other things than before
#   camera, on `objects`: {fx, fy, cx, cy, width, height, pose}, which saw these objects
#   complete, on `objects`: true if every object that there is is listed
