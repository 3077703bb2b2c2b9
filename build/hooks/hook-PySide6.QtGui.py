"""Replaces PyInstaller's hook, so that unused plug-ins never pull in QML, GTK and the like."""

from devtools.contents import is_wanted_gui_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted_gui_plugin(source)]
