<?xml version="1.0" encoding="UTF-8"?>
<!-- Shells that slow, hang, and burst into sparks that droop. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>4</times>
      <action>
        <fire><direction type="absolute">100 + $rand * 70</direction><bulletRef label="shell"/></fire>
        <wait>30</wait>
        <fire><direction type="absolute">260 - $rand * 70</direction><bulletRef label="shell"/></fire>
        <wait>30</wait>
      </action>
    </repeat>
  </action>

  <bullet label="shell">
    <speed>4 + $rand * 3</speed>
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>50</wait>
      <actionRef label="ring"><param>2.4</param></actionRef>
      <actionRef label="ring"><param>1.4</param></actionRef>
      <vanish/>
    </action>
  </bullet>

  <!-- $1: speed -->
  <action label="ring">
    <repeat>
      <times>12 + $rank * 24</times>
      <action>
        <fire>
          <direction type="sequence">360 / (12 + $rank * 24)</direction>
          <speed>$1</speed>
          <bullet>
            <action>
              <changeSpeed><speed>$1 / 4</speed><term>70</term></changeSpeed>
              <accel><vertical>2</vertical><term>150</term></accel>
            </action>
          </bullet>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
