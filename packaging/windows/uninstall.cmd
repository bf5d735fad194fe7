@echo off
rem Takes away what install.cmd added. It does not touch your duels.
setlocal
set "classes=HKCU\Software\Classes"
reg delete "%classes%\CaughtSteel.Duel" /f >nul 2>&1
rem Another program may have claimed .duel since.
reg query "%classes%\.duel" /ve 2>nul | findstr /c:"CaughtSteel.Duel" >nul
if not errorlevel 1 reg delete "%classes%\.duel" /ve /f >nul
echo Caught Steel no longer opens .duel files. You can delete this folder. Your duels are kept.
pause
