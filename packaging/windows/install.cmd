@echo off
rem Makes Caught Steel open this user's .duel files. The program stays in this folder.
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0Caught Steel.exe"
if not exist "%program%" goto :unpack
rem The path is filled in late, so that an ampersand or a bracket in it is not read as a command.
setlocal EnableDelayedExpansion
reg add "%classes%\CaughtSteel.Duel" /ve /d "Caught Steel duel" /f >nul
if errorlevel 1 goto :failed
reg add "%classes%\CaughtSteel.Duel\DefaultIcon" /ve /d "!program!,0" /f >nul
if errorlevel 1 goto :failed
reg add "%classes%\CaughtSteel.Duel\shell\open\command" /ve /d "\"!program!\" \"%%1\"" /f >nul
if errorlevel 1 goto :failed
reg add "%classes%\.duel" /ve /d "CaughtSteel.Duel" /f >nul
if errorlevel 1 goto :failed
echo Caught Steel now opens .duel files. If you move this folder, run this again.
pause
exit /b 0

:unpack
echo Unpack the whole archive first, and run this from the folder that it makes.
pause
exit /b 1

:failed
echo The file type could not be registered.
pause
exit /b 1
