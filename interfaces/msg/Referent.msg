# The object that a conversation has settled on.
std_msgs/Header header  # that of the scene; the object's pose is in this frame
string speaker
SceneObject object
