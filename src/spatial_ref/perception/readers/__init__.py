"""Each kind of message, read by its field names: rclpy's and a bag's messages work alike."""
