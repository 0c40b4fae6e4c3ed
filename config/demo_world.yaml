# Metres. The speaker looks along +x, so left is +y.
block_size: 0.05
gap: 0.005
table: {x: [0.2, 0.8], y: [-0.3, 0.3], z: 0.0}
blocks:
  - {id: b1, name: BMW, position: [0.40, 0.10, 0.025]}
  - {id: b2, name: Shell, position: [0.55, -0.05, 0.025]}
  - {id: b3, name: Burger King, position: [0.70, 0.15, 0.025]}
  - {id: b4, name: "7", aliases: [the spare], position: [0.30, -0.15, 0.025]}
  - {id: b5, color: red, position: [0.68, -0.18, 0.025]}
  - {id: b6, color: blue, position: [0.30, 0.20, 0.025]}
