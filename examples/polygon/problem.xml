<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="1" short-name="product">
  <names>
    <name language="english" value="Product"/>
  </names>
  <statements>
    <statement language="english" path="statements/english/problem.tex" type="application/x-tex"/>
  </statements>
  <judging input-file="" output-file="" run-count="1">
    <testset name="tests">
      <time-limit>2000</time-limit>
      <memory-limit>268435456</memory-limit>
      <test-count>4</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>
        <test group="small" method="manual" points="0.0" sample="true"/>
        <test cmd="gen 1000" group="small" method="generated" points="40.0"/>
        <test cmd="gen 1001" group="large" method="generated" points="0.0"/>
        <test cmd="gen 1000000000" group="large" method="generated" points="60.0"/>
      </tests>
      <groups>
        <group feedback-policy="icpc" name="small" points="40.0" points-policy="complete-group"/>
        <group feedback-policy="icpc" name="large" points="60.0" points-policy="complete-group">
          <dependencies>
            <dependency group="small"/>
          </dependencies>
        </group>
      </groups>
    </testset>
  </judging>
  <files>
    <executables>
      <executable>
        <source path="files/gen.py" type="python.3"/>
      </executable>
    </executables>
  </files>
  <assets>
    <validators>
      <validator>
        <source path="files/val.py" type="python.3"/>
      </validator>
    </validators>
    <solutions>
      <solution tag="main">
        <source path="solutions/main.py" type="python.3"/>
      </solution>
      <solution tag="wrong-answer">
        <source path="solutions/narrow.c" type="c.gcc"/>
      </solution>
    </solutions>
  </assets>
</problem>
