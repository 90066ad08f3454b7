# Where a step leads.
string relation               # "on", "in", "left_of", ... or "to"; empty if the step leads nowhere
string[] grounds              # ids of objects or rooms, or "speaker"; none if the robot does not know it
SceneObject[] landmarks       # those of the grounds that are objects, with their poses
string text                   # the person's words for it: "Charlie in the bathroom"
string support                # the id of what the object would rest on or in; may be empty
bool has_position
geometry_msgs/Point position  # a free spot for the first object's centre that makes the words true
geometry_msgs/Point[] positions  # one for each object, if there is room for them all
