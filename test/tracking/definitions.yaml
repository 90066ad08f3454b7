# The fields that are read of other packages' messages, with the types that those packages give.
yolo_msgs/msg/BoundingBox3D: [geometry_msgs/Pose center, geometry_msgs/Vector3 size, string frame_id]
yolo_msgs/msg/Detection:
  - int32 class_id
  - string class_name
  - float64 score
  - string id
  - yolo_msgs/BoundingBox2D bbox
  - yolo_msgs/BoundingBox3D bbox3d
  - yolo_msgs/Mask mask
yolo_msgs/msg/Point2D: [float64 x, float64 y]
yolo_msgs/msg/Vector2: [float64 x, float64 y]
yolo_msgs/msg/Pose2D: [yolo_msgs/Point2D position, float64 theta]
yolo_msgs/msg/BoundingBox2D: [yolo_msgs/Pose2D center, yolo_msgs/Vector2 size]
yolo_msgs/msg/Mask: [int32 height, int32 width, "yolo_msgs/Point2D[] data"]
yolo_msgs/msg/DetectionArray: [std_msgs/Header header, "yolo_msgs/Detection[] detections"]
object_recognition_msgs/msg/ObjectType: [string key]
moveit_msgs/msg/CollisionObject:
  - std_msgs/Header header
  - geometry_msgs/Pose pose
  - string id
  - object_recognition_msgs/ObjectType type
  - shape_msgs/SolidPrimitive[] primitives
  - geometry_msgs/Pose[] primitive_poses
  - shape_msgs/Mesh[] meshes
  - geometry_msgs/Pose[] mesh_poses
  - byte operation
moveit_msgs/msg/AttachedCollisionObject: [CollisionObject object]
moveit_msgs/msg/RobotState: ["AttachedCollisionObject[] attached_collision_objects"]
moveit_msgs/msg/ObjectColor: [string id, std_msgs/ColorRGBA color]
moveit_msgs/msg/PlanningSceneWorld: ["CollisionObject[] collision_objects"]
moveit_msgs/msg/PlanningScene:
  [RobotState robot_state, "ObjectColor[] object_colors", PlanningSceneWorld world, bool is_diff]
