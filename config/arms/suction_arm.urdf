<?xml version="1.0"?>
<!-- Six joints with a spherical wrist, and a suction cup on a stem that fits between blocks. -->
<robot name="suction_arm">
  <link name="base">
    <collision>
      <origin xyz="0 0 0.02"/>
      <geometry><cylinder radius="0.09" length="0.04"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.14"/>
      <geometry><cylinder radius="0.06" length="0.2"/></geometry>
    </collision>
  </link>
  <joint name="waist" type="revolute">
    <parent link="base"/>
    <child link="turret"/>
    <origin xyz="0 0 0.25"/>
    <axis xyz="0 0 1"/>
    <limit lower="-3.1" upper="3.1" velocity="3.0" effort="600"/>
  </joint>
  <link name="turret">
    <collision>
      <origin xyz="0 0 0.05"/>
      <geometry><cylinder radius="0.06" length="0.1"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.1" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.062" length="0.15"/></geometry>
    </collision>
  </link>
  <joint name="shoulder" type="revolute">
    <parent link="turret"/>
    <child link="upper_arm"/>
    <origin xyz="0 0 0.1"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.6" upper="1.9" velocity="3.0" effort="600"/>
  </joint>
  <link name="upper_arm">
    <collision>
      <origin xyz="0 0 0.25"/>
      <geometry><cylinder radius="0.038" length="0.5"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.5" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.048" length="0.11"/></geometry>
    </collision>
  </link>
  <joint name="elbow" type="revolute">
    <parent link="upper_arm"/>
    <child link="forearm"/>
    <origin xyz="0 0 0.5"/>
    <axis xyz="0 1 0"/>
    <limit lower="0.05" upper="2.85" velocity="3.0" effort="400"/>
  </joint>
  <link name="forearm">
    <collision>
      <origin xyz="0 0 0.15"/>
      <geometry><cylinder radius="0.03" length="0.3"/></geometry>
    </collision>
  </link>
  <joint name="forearm_roll" type="revolute">
    <parent link="forearm"/>
    <child link="wrist"/>
    <origin xyz="0 0 0.3"/>
    <axis xyz="0 0 1"/>
    <limit lower="-3.1" upper="3.1" velocity="4.0" effort="200"/>
  </joint>
  <link name="wrist">
    <collision>
      <origin xyz="0 0 0.1"/>
      <geometry><cylinder radius="0.025" length="0.2"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.2" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.034" length="0.075"/></geometry>
    </collision>
  </link>
  <joint name="wrist_pitch" type="revolute">
    <parent link="wrist"/>
    <child link="hand"/>
    <origin xyz="0 0 0.2"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.2" upper="2.2" velocity="4.0" effort="200"/>
  </joint>
  <link name="hand">
    <collision>
      <origin xyz="0 0 0.03"/>
      <geometry><cylinder radius="0.024" length="0.06"/></geometry>
    </collision>
  </link>
  <joint name="tool_roll" type="revolute">
    <parent link="hand"/>
    <child link="flange"/>
    <origin xyz="0 0 0.06"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.2" upper="6.2" velocity="6.0" effort="200"/>
  </joint>
  <link name="flange">
    <collision>
      <origin xyz="0 0 0.006"/>
      <geometry><box size="0.04 0.04 0.012"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.125"/>
      <geometry><cylinder radius="0.008" length="0.25"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.255"/>
      <geometry><cylinder radius="0.013" length="0.01"/></geometry>
    </collision>
  </link>
  <joint name="cup_mount" type="fixed">
    <parent link="flange"/>
    <child link="cup"/>
    <origin xyz="0 0 0.26"/>
  </joint>
  <link name="cup"/>
</robot>
