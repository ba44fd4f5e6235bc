<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.pulumi</groupId>
  <artifactId>kubernetes-kotlin-build</artifactId>
  <version>4.32.0</version>
  <name>kubernetes-kotlin-build</name>
  <description>A Pulumi SDK for Kubernetes.</description>
  <packaging>pom</packaging>
  <modules>
    <module>runtime</module>
    <module>java</module>
    <module>kotlin</module>
  </modules>
  <properties>
    <!-- This project only builds the modules. No program depends on it. -->
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-deploy-plugin</artifactId>
        <version>3.1.3</version>
      </plugin>
    </plugins>
  </build>
</project>
