# Every parameter, at its default. Copy this, keep what you change, and pass it to the launch file
# as params_file:=FILE. Keep the headings as they are: they hold in any namespace.

/**/scene_node:
  ros__parameters:
    # One topic for each detector.
    detection_topics: [detections]
    # Or yolo_msgs/msg/DetectionArray.
    detection_type: vision_msgs/msg/Detection3DArray
    # A 2D detector's topic, to lift with depth.
    detection_2d_topic: detections_2d
    # Or yolo_msgs/msg/DetectionArray.
    detection_2d_type: vision_msgs/msg/Detection2DArray
    # The depth image, aligned to the colour image.
    depth_topic: depth
    # The colour image.
    image_topic: image
    # The colour camera's calibration.
    camera_info_topic: camera_info
    # MoveIt's planning scene; empty: not used.
    planning_scene_topic: ""
    # A scene file of rooms, and of things that no detector reports.
    furniture: ""
    # The file that keeps the world between runs; empty: none is kept.
    memory: ""
    # The TF frame of the person's head; empty: use person_pose.
    person_frame: ""
    # The TF frame of the robot's head; empty: use robot_pose.
    robot_frame: ""
    # Seconds after which those frames' last transforms are too old.
    frame_timeout: 10.0  # 0.1 to 86400
    # The person is the first tracked face of REP 155. Needs hri_msgs.
    hri: false
    # The frame that the scene is kept in. Its z must be up.
    fixed_frame: map
    # The name of each class number, from 0, for a detector that publishes no label_info.
    # class_names: [mug, bowl]
    # What to call a detection that comes with no class.
    default_label: object
    # Detections that score less are ignored. Exactly 0 counts as no score.
    min_score: 0.25  # 0 to 1
    # Boxes are in pixels and the position is in the hypothesis, as depthai-ros has it.
    pixel_boxes: false
    # A message with more is refused, and no more objects than this are kept.
    max_detections: 2000  # 1 to 5000
    # Metres. A box with a longer side is taken to be in other units.
    max_size: 25.0  # 0.01 to 1000
    # Metres on each axis: the noise expected of a new object, until its own is measured.
    jitter: 0.01  # 0 to 1
    # Metres. A box that shifts by less, or by less than its noise, stays put.
    min_move: 0.02  # 0 to 1
    # Metres, plus a quarter of its length: how far an object may be from its last detection.
    match_distance: 0.25  # 0.01 to 10
    # A new object or a jump is believed after this many detections that agree.
    confirm_count: 3  # 1 to 100
    # Seconds. It is also believed once it has stood this long unchallenged.
    confirm_time: 0.3  # 0 to 10
    # Seconds that an object may go undetected before it is spoken of as last seen. A new label or
    # colour that lasts this long replaces the old one.
    lost_time: 1.0  # 0 to 3600
    # Seconds after which a remembered object is forgotten, even if its place was not seen.
    memory_time: .inf  # 0 or more
    # Seconds for which an object must be missing from a place in plain view to be gone.
    absence_time: 1.5  # 0 to 86400
    # Metres within which the detector can be relied on to find a thing that is large enough.
    sight_range: 4.0  # 0 to 1000
    # Metres. Things that all move alike by up to this show that the map has shifted; 0: never.
    max_shift: 1.0  # 0 to 10
    # Seconds. When a detector that was streaming is silent for this long, it sees nothing.
    silence_time: 5.0  # 0.1 to 86400
    # Metres that the person or robot must move for left and right to follow.
    viewpoint_move: 0.15  # 0 to 10
    # Radians that they must turn, likewise.
    viewpoint_turn: 0.17  # 0 to 3.2
    # Seconds for which a pointing ray holds after its last message.
    pointing_time: 4.0  # 0.1 to 3600
    # Seconds between the camera images that colours are read from.
    color_period: 0.5  # 0.05 to 3600

/**/language_node:
  ros__parameters:
    # A file from `spatial-ref train language`; empty: the shipped one.
    language_model: ""
    # cpu, cuda, cuda:N, or auto for CUDA where there is one.
    device: auto

/**/dialogue_node:
  ros__parameters:
    # Whose words arrive on `heard`.
    speaker: person
    # Seconds of silence after which `it` and open questions lapse.
    conversation_timeout: 120.0  # 0.1 to 86400
    # Also hear the voices of REP 155. Needs hri_msgs.
    hri: false
    # Less certain speech is ignored. Exactly 0 counts as not given.
    min_confidence: 0.3  # 0 to 1
    # Less certain speech is asked about before it can give an order.
    sure_confidence: 0.6  # 0 to 1
    # Seconds after `speaking` turns false in which its echo may come.
    speaking_tail: 0.7  # 0 to 30
    # Seconds after which a true on `speaking` lapses.
    speaking_timeout: 30.0  # 0.1 to 3600

/**:  # reference_node and dialogue_node, which must agree
  ros__parameters:
    # A style (rooms, plain, brief, detailed) or the path of a cost file.
    costs: rooms
    # The file that keeps each speaker's style; empty: none is kept.
    profiles: ""
    # A file of your own kinds, synonyms and robot names.
    words: ""
    # A file from `spatial-ref train listener`; empty: the shipped one.
    listener: ""
    # The fit from which the robot says a relation.
    speak: 0.7  # 0 to 1
    # The fit from which it accepts one. At most `speak`.
    listen: 0.3  # 0 to 1
    # Seconds without an answer after which language_node counts as away.
    language_timeout: 2.0  # 0.05 to 60
