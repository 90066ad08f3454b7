# Isaac ROS pose estimation: DOPE, CenterPose and FoundationPose, on the topics that their nodes and
# their launch files use.
# FoundationPose does not say what it found: set default_label to its mesh's name.
/**/scene_node:
  ros__parameters:
    detection_topics: [detections, /detections, /dope/detections, /centerpose/detections,
      /output, /pose_estimation/output, /tracking/output]
