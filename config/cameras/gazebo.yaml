# Gazebo's rgbd_camera on the topic rgbd_camera, through ros_gz_bridge. Give the sensor an
# <optical_frame_id> that TF knows, since its own frame looks along x.
/**/scene_node:
  ros__parameters:
    depth_topic: /rgbd_camera/depth_image
    image_topic: /rgbd_camera/image
    camera_info_topic: /rgbd_camera/camera_info
