<?xml version="1.0" encoding="UTF-8"?>
<!-- A fan of darts that spreads, stops, takes aim and strikes. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction>-100</direction><bulletRef label="dart"/></fire>
    <repeat>
      <times>10 + $rank * 20</times>
      <action>
        <wait>2</wait>
        <fire><direction type="sequence">200 / (10 + $rank * 20)</direction><bulletRef label="dart"/></fire>
      </action>
    </repeat>
    <wait>100</wait>
  </action>

  <bullet label="dart">
    <speed>5</speed>
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>45</wait>
      <changeDirection><direction type="aim">0</direction><term>15</term></changeDirection>
      <wait>20</wait>
      <changeSpeed><speed>3 + $rank * 4</speed><term>30</term></changeSpeed>
    </action>
  </bullet>
</bulletml>
