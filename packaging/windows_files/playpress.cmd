@echo off
"%~dp0python\python.exe" -m playpress %*
exit /b %errorlevel%
