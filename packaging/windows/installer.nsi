; The installer. It is for one user, and so needs no administrator. scripts/build-windows gives it:
;   VERSION, OUT  the game's version, and the file to make
;   TREE          the folder to install
;   REMOVALS      a script that deletes exactly what is in TREE
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Starsweep"
!define REPLAY_KEY "Software\Classes\.replay"
!define REPLAY_TYPE "Starsweep.Replay"

Name "Starsweep"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Starsweep"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Starsweep ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Starsweep"
VIAddVersionKey FileDescription "Starsweep's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Starsweep authors, under the MIT licence"

!define MUI_ICON starsweep.ico
!define MUI_UNICON starsweep.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\starsweep.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Play Starsweep"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Starsweep will be removed. Your scores, progress and replays stay, in $APPDATA\starsweep."

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro RequireClosed
    ${DoWhile} ${FileExists} "$INSTDIR\starsweep.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\starsweep.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Starsweep first." /SD IDCANCEL IDRETRY +2
        Abort "Starsweep is still running."
    ${Loop}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"  ; SHCNE_ASSOCCHANGED
!macroend

Section
    !insertmacro RequireClosed

    ; Only an earlier version's own uninstaller knows all its files.
    ${If} ${FileExists} "$INSTDIR\starsweep.exe"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall-starsweep.exe"
        ExecWait '"$INSTDIR\uninstall-starsweep.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall-starsweep.exe"
    CreateShortcut "$SMPROGRAMS\Starsweep.lnk" "$INSTDIR\starsweep.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Starsweep"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\starsweep.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Starsweep authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall-starsweep.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall-starsweep.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}" "" "Starsweep replay"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\DefaultIcon" "" "$INSTDIR\starsweep.exe,0"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\shell\open\command" "" '"$INSTDIR\starsweep.exe" "%1"'
    WriteRegStr HKCU "${REPLAY_KEY}\OpenWithProgids" "${REPLAY_TYPE}" ""

    ; Other games' files end in .replay too. If one has the ending, we are only under "Open with".
    ReadRegStr $0 HKCU "${REPLAY_KEY}" ""
    ReadRegStr $1 HKLM "${REPLAY_KEY}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${REPLAY_KEY}" "" "${REPLAY_TYPE}"
    ${EndIf}
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro RequireClosed

    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall-starsweep.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Starsweep.lnk"

    ReadRegStr $0 HKCU "${REPLAY_KEY}" ""
    ${If} $0 == "${REPLAY_TYPE}"
        DeleteRegValue HKCU "${REPLAY_KEY}" ""
    ${EndIf}
    DeleteRegValue HKCU "${REPLAY_KEY}\OpenWithProgids" "${REPLAY_TYPE}"
    DeleteRegKey /ifempty HKCU "${REPLAY_KEY}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${REPLAY_KEY}"
    DeleteRegKey HKCU "Software\Classes\${REPLAY_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer
SectionEnd
