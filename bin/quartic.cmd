@echo off
rem Runs Quartic on Windows, from a release archive or from a checkout, which it builds the first time.
rem QUARTIC_OPTS holds extra JVM options, such as -Xmx8g.
setlocal EnableExtensions DisableDelayedExpansion
for %%R in ("%~dp0..") do set "root=%%~fR"

set "jdk="
if defined JAVA_HOME call :try_jdk "%JAVA_HOME%"
for %%J in (java.exe) do if not "%%~$PATH:J"=="" call :try_java "%%~$PATH:J"
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto") do call :try_all "%ProgramFiles%\%%~V"
if not defined jdk goto no_jdk

set "app=%root%"
if exist "%app%\quartic.jar" goto run
set "app=%root%\cli\target"
if exist "%app%\quartic.jar" goto run
echo quartic: building (once)... 1>&2
set "JAVA_HOME=%jdk%"
call mvn -B -q -Dquick -Dmaven.test.skip -f "%root%\pom.xml" -pl cli -am package 1>&2 <nul
if not exist "%app%\quartic.jar" goto no_build

:run
set OPENBLAS_NUM_THREADS=1
"%jdk%\bin\java.exe" "@%root%\bin\jvm.options" "-Dquartic.native=%app%\native" %QUARTIC_OPTS% -cp "%app%\quartic.jar" dev.quartic.cli.Main %*
exit /b %ERRORLEVEL%

:no_jdk
echo quartic: JDK 25 or later is needed, and none was found in JAVA_HOME, on the PATH or in the 1>&2
echo usual folders. Install one (for example from https://adoptium.net), and set JAVA_HOME to it. 1>&2
exit /b 3

:no_build
echo quartic: the build failed; it needs Maven on the PATH. 1>&2
exit /b 3

:try_all
if not exist "%~1" exit /b 0
pushd "%~1"
for /d %%D in (*) do call :try_jdk "%%~fD"
popd
exit /b 0

:try_java
for %%H in ("%~dp1..") do call :try_jdk "%%~fH"
exit /b 0

rem Sets jdk to the folder given, if none is chosen yet and it holds Java 25 or later.
:try_jdk
if defined jdk exit /b 0
if not exist "%~1\bin\java.exe" exit /b 0
if not exist "%~1\release" exit /b 0
set "version=0"
for /f "usebackq tokens=1,2 delims==" %%A in ("%~1\release") do if "%%A"=="JAVA_VERSION" set "version=%%~B"
for /f "delims=.-" %%M in ("%version%") do if %%M geq 25 set "jdk=%~1"
exit /b 0
