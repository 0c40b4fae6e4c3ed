# The demo's arm. Its limits suit a simulator, and are too fast for a first move on hardware.
urdf: suction_arm.urdf
joints: [waist, shoulder, elbow, forearm_roll, wrist_pitch, tool_roll]
home: [0.0, -0.15, 1.9, 0.0, 1.3916, 0.0]
park: false
limits: {joint_speed: 3.0, joint_acceleration: 14.0, tool_speed: 1.0}
tool:
  kind: suction
  frame: cup
  name: suction_controller/commands
  hold: 1.0
  release: 0.0
  settle_time: 0.1
  shapes: [cube, prism]
