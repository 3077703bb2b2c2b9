; The per-user installer. build/devtools/windows.py supplies the names that are not defined here.
Target ${TARGET}
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define NAME "Segira Desktop"
!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SegiraDesktop"
!define CAMPAIGN_TYPE "SegiraDesktop.Campaign"

Name "${NAME}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${BANNER}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "${NAME} will be installed for you alone, in the folder below. \
  An earlier version there is replaced. Your campaigns and backups stay as they are."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${NAME} will be removed. Your campaigns and backups will stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows does not let a running program be written to, and half a replacement would not start.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "${NAME} is open. Close it, then click Retry." /SD IDCANCEL IDRETRY`
      Abort "${NAME} is still open. Nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

Section Install
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\segira-desktop.exe"
  ; Only the earlier version's uninstaller knows which files were its own. _?= makes it wait.
  ${If} ${FileExists} "${PROGRAM}"
  ${AndIf} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "${UNINSTALLER}"
  ; A shortcut starts in the output folder, and file dialogs should not begin among the program's.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "Software\Classes\.segira" "" "${CAMPAIGN_TYPE}"
  WriteRegStr HKCU "Software\Classes\${CAMPAIGN_TYPE}" "" "Segira campaign"
  WriteRegStr HKCU "Software\Classes\${CAMPAIGN_TYPE}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "Software\Classes\${CAMPAIGN_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${APP_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${APP_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APP_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APP_KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\segira-desktop.exe"
  ; File by file, never RMDir /r: the GM may have saved a campaign in here.
  !include "${REMOVAL}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"

  ReadRegStr $0 HKCU "Software\Classes\.segira" ""
  ${If} $0 == "${CAMPAIGN_TYPE}"
    DeleteRegKey HKCU "Software\Classes\.segira"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${CAMPAIGN_TYPE}"
  DeleteRegKey HKCU "${APP_KEY}"
  ${RefreshShellIcons}
SectionEnd
