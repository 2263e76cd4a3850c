@echo off
rem No brackets around commands here: a bracket in the folder's name would end them.
setlocal
title playpress
set "python=%~dp0python\python.exe"
set "logs=%LOCALAPPDATA%\playpress\Logs"
set "log=%logs%\studio-log.txt"
set status=1
if not exist "%python%" goto failed

echo Starting the studio. It opens in your browser. 1>&2
"%python%" -m playpress studio %*
set status=%errorlevel%
if "%status%"=="0" exit /b 0
if "%status%"=="130" exit /b 130

:failed
if not exist "%logs%" mkdir "%logs%"
>>"%log%" echo %date% %time% "%python%" failed with status %status%.
if not exist "%python%" goto packed
rem Status 2 is playpress's own, and is logged already. Any other may be Python's failure to start.
if not "%status%"=="2" "%python%" -m playpress --version >>"%log%" 2>&1
echo.
echo The studio did not start, or stopped unexpectedly. Extract the zip again, or show
echo this file to whoever looks after the computer: "%log%"
goto wait

:packed
>>"%log%" echo It is missing: the zip was not extracted, or only in part.
echo playpress has to be extracted first. Right-click the zip, choose "Extract All",
echo and double-click "Start playpress" in the new folder.

:wait
pause
exit /b %status%
