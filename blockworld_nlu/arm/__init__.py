"""Planning and making a move with a real arm. It needs MuJoCo and mink, and no ROS."""
