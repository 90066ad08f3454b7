# Isaac ROS pose estimation: DOPE, CenterPose and FoundationPose, on their nodes' own topic names.
# FoundationPose does not say what it found: set default_label to its mesh's name.
/**/scene_node:
  ros__parameters:
    detection_topics:
      [detections, /dope/detections, /centerpose/detections, /pose_estimation/output, /tracking/output]
