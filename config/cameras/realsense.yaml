# realsense-ros 4.55 or later, launched with align_depth.enable:=true.
/**/scene_node:
  ros__parameters:
    depth_topic: /camera/camera/aligned_depth_to_color/image_raw
    image_topic: /camera/camera/color/image_raw
    camera_info_topic: /camera/camera/color/camera_info
