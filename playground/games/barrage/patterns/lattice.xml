<?xml version="1.0" encoding="UTF-8"?>
<!-- Seeds that circle outward and leave a wake, which hangs and then drifts off sideways. -->
<bulletml type="vertical">
  <action label="top">
    <actionRef label="sow"><param>1</param></actionRef>
    <actionRef label="sow"><param>-1</param></actionRef>
  </action>

  <!-- $1: the way that the seeds turn -->
  <action label="sow">
    <fire><direction type="absolute">$rand * 360</direction><bulletRef label="seed"><param>$1</param></bulletRef></fire>
    <repeat>
      <times>5</times>
      <action>
        <fire><direction type="sequence">60</direction><bulletRef label="seed"><param>$1</param></bulletRef></fire>
      </action>
    </repeat>
    <wait>130</wait>
  </action>

  <bullet label="seed">
    <speed>3</speed>
    <action>
      <changeDirection><direction type="sequence">1.6 * $1</direction><term>90</term></changeDirection>
      <repeat>
        <times>14 + $rank * 10</times>
        <action>
          <wait>4</wait>
          <fire><direction type="relative">-100 * $1</direction><bulletRef label="wake"/></fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="wake">
    <speed>0.1</speed>
    <action>
      <wait>40</wait>
      <changeSpeed><speed>1.4 + $rank</speed><term>80</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
