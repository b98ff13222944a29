custom_target('vantage-cli.1',
  input: 'vantage-cli.1.in',
  output: 'vantage-cli.1',
  command: [files('../tools/make-manual.py'), cli_exe, '@INPUT@'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
if get_option('gui')
  install_man('vantage.1')
endif

install_data('vantage-cli.bash',
  rename: 'vantage-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

# The built-in maps and rule files, to copy and edit; and the manual.
foreach folder : ['maps', 'rules']
  install_subdir('..' / folder,
    install_dir: get_option('datadir') / 'vantage' / folder,
    strip_directory: true,
    exclude_files: ['meson.build', f'@folder@.gresource.xml'],
  )
endforeach
install_subdir('../docs', install_dir: get_option('datadir') / 'doc/vantage')
install_data('../README.md', '../CHANGELOG.md', '../CONTRIBUTING.md', '../COPYING', 'copyright',
  install_dir: get_option('datadir') / 'doc/vantage',
)
