# What a person has asked the robot to do, with nothing left in doubt.
std_msgs/Header header  # that of the scene; poses and positions are in this frame
uint32 id               # counts from 1, each time that dialogue_node starts
string speaker
Step[] steps
uint32 replaces         # the id of the order that this one corrects, or 0
