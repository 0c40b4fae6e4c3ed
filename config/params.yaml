# Every parameter, at its default. They are read once, at start, in any namespace.

/**/blockworld_nlu:
  ros__parameters:
    # A model folder. Empty means the shipped model.
    model: ""
    # Where the networks run: auto (the CPU, as a command is too little work for a GPU), cpu or cuda.
    device: auto
    # auto moves when it is sure; confirm asks before every move; dry_run never moves the arm.
    mode: auto
    # Configure and activate at start. With false, a lifecycle manager does it.
    autostart: true
    # Below this confidence, ask before moving. 0 to 1.
    min_confidence: 0.75
    # Seconds without a text on `command` before it counts as a new command. 0 turns this off.
    repeat_window: 2.5
    # Seconds after which a world state is too old to act on. A command also waits this long for
    # a world, for an arm, and for the world to show the last move. 0.01 to 3600.
    world_timeout: 2.0
    # Seconds that the arm has for a move, after which it is canceled. 0.01 to 3600.
    move_timeout: 60.0
    # Seconds in which a question can be answered. 0.01 to 3600.
    question_timeout: 30.0
    # The most commands that wait for their turn. 1 to 1000.
    queue_length: 10

/**/sim_arm:
  ros__parameters:
    # A YAML or JSON world. Empty means demo_world.yaml, beside this file.
    world_file: ""
    # The frame of the published world.
    frame_id: world
    # World states a second. 1 to 1000.
    publish_rate: 10.0
    # Seconds that a move takes. 0 is instant.
    move_duration: 0.6

/**/arm_controller:
  ros__parameters:
    # The arm's YAML file. Required.
    arm_file: ""
    # Drive physics_sim, and not the controllers that the arm file names.
    simulated: false
    # Seconds after which a world state is too old to act on. A goal also waits this long for a
    # world, for joint states and for the controllers. 0.01 to 3600.
    world_timeout: 2.0

/**/physics_sim:
  ros__parameters:
    # The arm's YAML file. Empty means arms/suction_arm.yaml, beside this file.
    arm_file: ""
    # A YAML or JSON world. Empty means demo_world.yaml, beside this file.
    world_file: ""
    # World states a second. 1 to 1000.
    publish_rate: 30.0
    # The standard deviation of each published coordinate, in metres. 0 to 0.01.
    noise: 0.0

/**/perception_adapter:
  ros__parameters:
    # A world file: the table, the block size, and the names for each class. Required.
    world_file: ""
    # The frame of the published world.
    frame_id: world
    # If detections come in the frame of a fixed camera: that frame, and its pose in frame_id.
    camera_frame: ""
    camera_position: [0.0, 0.0, 0.0]
    camera_rpy: [0.0, 0.0, 0.0]
    # Below this score, a block has no name, but is still in the way. 0 to 1.
    min_score: 0.5
    # Seconds for which a block that is not seen is kept. 0 to 3600.
    memory: 0.3

/**/blockworld_console:
  ros__parameters:
    # The address to listen on. Any but loopback needs the token that the node prints.
    host: 127.0.0.1
    # If it is busy or 0, any free one is taken.
    port: 8642
    # Where taught examples are appended.
    examples_file: ~/blockworld_examples.jsonl
