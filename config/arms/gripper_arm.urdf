<?xml version="1.0"?>
<!-- Six joints with an offset wrist, as on most collaborative arms, and a parallel gripper. -->
<robot name="gripper_arm">
  <link name="plinth">
    <collision>
      <origin xyz="0 0 0.07"/>
      <geometry><cylinder radius="0.075" length="0.14"/></geometry>
    </collision>
  </link>
  <joint name="a1" type="revolute">
    <parent link="plinth"/>
    <child link="l1"/>
    <origin xyz="0 0 0.15"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.2" upper="6.2" velocity="2.5" effort="600"/>
  </joint>
  <link name="l1">
    <collision>
      <origin xyz="0 0 0.07"/>
      <geometry><cylinder radius="0.06" length="0.14"/></geometry>
    </collision>
  </link>
  <joint name="a2" type="revolute">
    <parent link="l1"/>
    <child link="l2"/>
    <origin xyz="0 0.125 0.08"/>
    <axis xyz="0 1 0"/>
    <limit lower="-3.1" upper="3.1" velocity="2.5" effort="600"/>
  </joint>
  <link name="l2">
    <collision>
      <origin xyz="0 0 0" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.058" length="0.12"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.28"/>
      <geometry><cylinder radius="0.04" length="0.56"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.56" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.05" length="0.11"/></geometry>
    </collision>
  </link>
  <joint name="a3" type="revolute">
    <parent link="l2"/>
    <child link="l3"/>
    <origin xyz="0 -0.105 0.56"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.9" upper="2.9" velocity="2.5" effort="400"/>
  </joint>
  <link name="l3">
    <collision>
      <origin xyz="0 0 0" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.046" length="0.09"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.235"/>
      <geometry><cylinder radius="0.032" length="0.47"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.47" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.038" length="0.08"/></geometry>
    </collision>
  </link>
  <joint name="a4" type="revolute">
    <parent link="l3"/>
    <child link="l4"/>
    <origin xyz="0 0.085 0.47"/>
    <axis xyz="0 1 0"/>
    <limit lower="-6.2" upper="6.2" velocity="3.0" effort="200"/>
  </joint>
  <link name="l4">
    <collision>
      <origin xyz="0 0 0"/>
      <geometry><cylinder radius="0.036" length="0.085"/></geometry>
    </collision>
  </link>
  <joint name="a5" type="revolute">
    <parent link="l4"/>
    <child link="l5"/>
    <origin xyz="0 0 0.085"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.2" upper="6.2" velocity="3.0" effort="200"/>
  </joint>
  <link name="l5">
    <collision>
      <origin xyz="0 0.01 0" rpy="1.5708 0 0"/>
      <geometry><cylinder radius="0.034" length="0.09"/></geometry>
    </collision>
  </link>
  <joint name="a6" type="revolute">
    <parent link="l5"/>
    <child link="palm"/>
    <origin xyz="0 0.06 0" rpy="-1.5707963 0 0"/>
    <axis xyz="0 0 1"/>
    <limit lower="-6.2" upper="6.2" velocity="4.0" effort="200"/>
  </joint>
  <link name="palm">
    <collision>
      <origin xyz="0 0 0.07"/>
      <geometry><cylinder radius="0.018" length="0.14"/></geometry>
    </collision>
    <collision>
      <origin xyz="0 0 0.15"/>
      <geometry><box size="0.03 0.085 0.02"/></geometry>
    </collision>
  </link>
  <joint name="left_finger" type="prismatic">
    <parent link="palm"/>
    <child link="left_tip"/>
    <origin xyz="0 0 0.16"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.04" velocity="0.2" effort="100"/>
  </joint>
  <link name="left_tip">
    <collision>
      <origin xyz="0 0.0025 0.025"/>
      <geometry><box size="0.018 0.005 0.05"/></geometry>
    </collision>
  </link>
  <joint name="right_finger" type="prismatic">
    <parent link="palm"/>
    <child link="right_tip"/>
    <origin xyz="0 0 0.16"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.04" velocity="0.2" effort="100"/>
    <mimic joint="left_finger"/>
  </joint>
  <link name="right_tip">
    <collision>
      <origin xyz="0 -0.0025 0.025"/>
      <geometry><box size="0.018 0.005 0.05"/></geometry>
    </collision>
  </link>
</robot>
