# yolo_ros without use_3d: its 2D boxes and masks, lifted here. Needs its yolo_msgs package.
/**/scene_node:
  ros__parameters:
    detection_2d_topic: /yolo/detections
    detection_2d_type: yolo_msgs/msg/DetectionArray
