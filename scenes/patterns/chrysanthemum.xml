<?xml version="1.0" encoding="UTF-8"?>
<!-- Rings of petals that curl left and right in turn, and open as they go. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>3</times>
      <action>
        <actionRef label="whorl"><param>1</param></actionRef>
        <actionRef label="whorl"><param>-1</param></actionRef>
      </action>
    </repeat>
  </action>

  <!-- $1: the way that it curls -->
  <action label="whorl">
    <repeat>
      <times>4 + $rank * 6</times>
      <action>
        <fire><direction type="absolute">0</direction><bulletRef label="petal"><param>$1</param></bulletRef></fire>
        <repeat>
          <times>11</times>
          <action>
            <fire><direction type="sequence">30</direction><bulletRef label="petal"><param>$1</param></bulletRef></fire>
          </action>
        </repeat>
        <wait>5</wait>
      </action>
    </repeat>
  </action>

  <bullet label="petal">
    <speed>3</speed>
    <action>
      <changeSpeed><speed>1.2</speed><term>50</term></changeSpeed>
      <changeDirection><direction type="sequence">1.3 * $1</direction><term>90</term></changeDirection>
      <wait>90</wait>
      <changeSpeed><speed>2.2</speed><term>60</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
