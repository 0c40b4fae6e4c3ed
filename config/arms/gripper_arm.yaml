# A second simulated arm, which stands on the table's right and parks after each move.
urdf: gripper_arm.urdf
joints: [a1, a2, a3, a4, a5, a6]
home: [0.0, -0.2, 1.9, -0.1292, -1.5708, 0.0]
base: {frame: world, position: [0.45, -0.55, 0.02], rpy: [0.0, 0.0, 1.5708]}
limits: {joint_speed: 2.5, joint_acceleration: 10.0, tool_speed: 0.8}
tool:
  kind: gripper
  frame: palm
  length: 0.2
  name: gripper_controller/commands
  joint: left_finger
  hold: 0.0
  release: 0.04
  opening: 0.08
  grasp_depth: 0.02
  settle_time: 0.25
  shapes: [cube, prism]
