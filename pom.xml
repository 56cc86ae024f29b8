<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.badak</groupId>
  <artifactId>badak</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Badak</name>
  <description>A JavaScript engine for the JVM, with an interpreter and an optimising compiler.</description>
  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>badak-build</module>
    <module>badak-core</module>
    <module>badak-cli</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <maven.compiler.release>17</maven.compiler.release>
    <asm.version>9.11.1</asm.version>

    <!-- Error Prone checks that are off, because an engine breaks them by design:
         ReferenceEquality: shapes, keys and most values are compared by identity.
         ArrayRecordComponent, MutablePublicArray, ImmutableEnumChecker: tables are arrays, and copies cost time.
         EnumOrdinal: ordinals index tables and are encoded in bytecode.
         AvoidObjectArrays: arguments and registers are Object[].
         BoxedPrimitiveEquality, BooleanLiteral: the two Boolean objects are canonical, and are compared by identity.
         StaticAssignmentOfThrowable: guards throw one preallocated exception.
         NonAtomicVolatileUpdate: counters race on purpose, and lose an update at worst.
         UnnecessaryParentheses: they make bit arithmetic readable.
         MissingSummary: a built-in's comment may be just its link to the specification.
         JavaLangClash: classes carry the specification's names. -->
    <errorprone.checks>
      -Xep:ReferenceEquality:OFF -Xep:ArrayRecordComponent:OFF -Xep:MutablePublicArray:OFF
      -Xep:ImmutableEnumChecker:OFF -Xep:EnumOrdinal:OFF -Xep:AvoidObjectArrays:OFF -Xep:BoxedPrimitiveEquality:OFF
      -Xep:StaticAssignmentOfThrowable:OFF -Xep:NonAtomicVolatileUpdate:OFF -Xep:UnnecessaryParentheses:OFF
      -Xep:MissingSummary:OFF -Xep:JavaLangClash:OFF -Xep:BooleanLiteral:OFF
    </errorprone.checks>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>6.1.3</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <compilerArgs>
              <!-- Each invokedynamic concatenation costs linkage time at start-up. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The linters run with the tests, so that a build with -DskipTests is quick. -->
    <profile>
      <id>lint</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <!-- Classes left by a quick build look up to date, and would never be linted. -->
              <execution>
                <id>drop-unlinted-classes</id>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${project.build.outputDirectory}</directory>
                    </fileset>
                    <fileset>
                      <directory>${project.build.directory}/generated-sources</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>2.103.0</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- "processing" only reports that no processor claims the annotations of JSpecify and JUnit.
                     "exports" would make users of the module depend on JSpecify; ArchitectureTest does its job. -->
                <arg>-Xlint:all,-processing,-exports</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.checks} -XepExcludedPaths:.*/generated-sources/.*
                      -XepOpt:NullAway:AnnotatedPackages=dev.badak</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.checks} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
