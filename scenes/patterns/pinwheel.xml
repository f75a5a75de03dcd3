<?xml version="1.0" encoding="UTF-8"?>
<!-- Two five-armed spirals that turn against each other. -->
<bulletml type="vertical">
  <action label="top-left">
    <actionRef label="spiral"><param>-7</param><param>1.5</param></actionRef>
  </action>
  <action label="top-right">
    <actionRef label="spiral"><param>7</param><param>2</param></actionRef>
  </action>

  <!-- $1: degrees between volleys, $2: speed -->
  <action label="spiral">
    <fire><direction type="absolute">180</direction><speed>$2</speed><bullet/></fire>
    <repeat>
      <times>72</times>
      <action>
        <wait>8 - $rank * 6</wait>
        <fire><direction type="sequence">72 + $1</direction><speed>$2</speed><bullet/></fire>
        <repeat>
          <times>4</times>
          <action>
            <fire><direction type="sequence">72</direction><speed>$2</speed><bullet/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
