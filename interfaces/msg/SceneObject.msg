string id
string type                 # any label: "coffee table", "CoffeeTable", "coffee_table"
string color                # a colour word; empty where unknown
Attribute[] attributes

geometry_msgs/Pose pose     # of the centre of the box
geometry_msgs/Vector3 size  # edge lengths, in metres
bool symbolic               # there is no box: pose and size mean nothing
bool remembered             # out of view now; the box is where it was last seen

# These attributes are notes, and not properties:
#   $last_seen  seconds, on the clock of the scene's note `time`
#   $size_error three numbers: the metres by which each edge length may be off
#   $held       "true" while it is in the robot's gripper
#   $may_be     the id of a remembered object that may be this one, since moved
