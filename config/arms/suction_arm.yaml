# The demo's arm. Its topics are under sim/, so that the demo cannot drive real controllers.
urdf: suction_arm.urdf
joints: [waist, shoulder, elbow, forearm_roll, wrist_pitch, tool_roll]
home: [0.0, -0.15, 1.9, 0.0, 1.3916, 0.0]
park: false
trajectory_topic: sim/joint_trajectory_controller/joint_trajectory
joint_states_topic: sim/joint_states
limits: {joint_speed: 3.0, joint_acceleration: 14.0, tool_speed: 1.0}
tool:
  kind: suction
  frame: cup
  name: sim/suction_controller/commands
  hold: 1.0
  release: 0.0
  settle_time: 0.1
  shapes: [cube, prism]
