# Where someone's eyes are and, if known, which way they face.
geometry_msgs/Point position
bool has_yaw
float64 yaw  # radians about z, from the x axis
