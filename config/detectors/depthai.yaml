# depthai-ros (Luxonis OAK) with its default network, MobileNet-SSD on the PASCAL VOC classes.
/**/scene_node:
  ros__parameters:
    detection_topics: [detections, /oak/nn/spatial_detections]
    pixel_boxes: true
    jitter: 0.03  # stereo depth at a few metres
    match_distance: 0.4
    class_names: [background, aeroplane, bicycle, bird, boat, bottle, bus, car, cat, chair, cow,
      dining table, dog, horse, motorbike, person, potted plant, sheep, sofa, train, monitor]
