# What a scene file holds. scene_node takes it on `objects` and gives it on `scene`.
std_msgs/Header header
SceneObject[] objects
Fact[] relations       # known beforehand, and taken as given
Viewpoint[<=1] person
Viewpoint[<=1] robot
