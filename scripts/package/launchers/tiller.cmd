@echo off
rem The tiller command, on the Node inside the app. Put this folder on PATH.
setlocal DisableDelayedExpansion
if not exist "%~dp0..\Tiller.exe" (
  echo tiller: The app is not above this file. Leave it in the bin folder, and put that folder on PATH. 1>&2
  exit /b 2
)
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Tiller.exe" "%~dp0..\resources\app\scripts\tiller.mjs" %*
exit /b %errorlevel%
