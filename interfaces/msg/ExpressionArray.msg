std_msgs/Header header    # that of the scene described
Expression[] expressions  # one for every object
bool used_language_model  # false while language_node is away and geometry alone chooses
