<?xml version="1.0" encoding="UTF-8"?>
<!-- The launchers expect quartic.jar, lib and native side by side, as they are in cli/target. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>bin/*</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>*.md</include>
        <include>LICENSE</include>
      </includes>
      <excludes>
        <exclude>bin/quartic</exclude>
        <exclude>**/target/**</exclude>
      </excludes>
      <fileMode>0644</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>quartic.jar</include>
        <include>native/org/bytedeco/openblas/${native.platform}/*</include>
      </includes>
      <fileMode>0644</fileMode>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>${project.basedir}/../bin/quartic</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <!-- It is in native, unpacked. -->
        <exclude>org.bytedeco:openblas:jar:${native.platform}:*</exclude>
      </excludes>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>
</assembly>
