# The collision objects of MoveIt's planning scene. Needs moveit_msgs.
/**/scene_node:
  ros__parameters:
    planning_scene_topic: /monitored_planning_scene  # in move_group's namespace, if it has one
    fixed_frame: world  # the usual planning frame; use your SRDF's
