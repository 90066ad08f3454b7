# The fields of yolo_ros's messages and of our own, for bags that hold no definitions.
yolo_msgs/msg/BoundingBox2D: [Pose2D center, Vector2 size]
yolo_msgs/msg/BoundingBox3D: [geometry_msgs/Pose center, geometry_msgs/Vector3 size, string frame_id]
yolo_msgs/msg/Detection:
  [int32 class_id, string class_name, float64 score, string id, BoundingBox2D bbox,
   BoundingBox3D bbox3d, Mask mask, KeyPoint2DArray keypoints, KeyPoint3DArray keypoints3d]
yolo_msgs/msg/DetectionArray: [std_msgs/Header header, "Detection[] detections"]
yolo_msgs/msg/KeyPoint2D: [int32 id, Point2D point, float64 score]
yolo_msgs/msg/KeyPoint2DArray: ["KeyPoint2D[] data"]
yolo_msgs/msg/KeyPoint3D: [int32 id, geometry_msgs/Point point, float64 score]
yolo_msgs/msg/KeyPoint3DArray: ["KeyPoint3D[] data", string frame_id]
yolo_msgs/msg/Mask: [int32 height, int32 width, "Point2D[] data"]
yolo_msgs/msg/Point2D: [float64 x, float64 y]
yolo_msgs/msg/Pose2D: [Point2D position, float64 theta]
yolo_msgs/msg/Vector2: [float64 x, float64 y]

spatial_ref_msgs/msg/Attribute: [string name, string value]
spatial_ref_msgs/msg/Fact: [string id, string name, "string[] values"]
spatial_ref_msgs/msg/Scene:
  [std_msgs/Header header, "SceneObject[] objects", "Fact[] relations", "Viewpoint[<=1] person",
   "Viewpoint[<=1] robot"]
spatial_ref_msgs/msg/SceneObject:
  [string id, string type, string color, "Attribute[] attributes", geometry_msgs/Pose pose,
   geometry_msgs/Vector3 size, bool symbolic, bool remembered]
spatial_ref_msgs/msg/Viewpoint: [geometry_msgs/Point position, bool has_yaw, float64 yaw]
