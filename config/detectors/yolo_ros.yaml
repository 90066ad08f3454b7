# yolo_ros, launched with use_3d:=True. Needs its yolo_msgs package.
/**/scene_node:
  ros__parameters:
    detection_topics: [/yolo/detections_3d]
    detection_type: yolo_msgs/msg/DetectionArray
    jitter: 0.02  # its boxes come from a depth image
