# Each folder is given only the dependencies it may use, so the compiler keeps the layers apart.
subdir('core')
subdir('formats')
subdir('scan')
subdir('judge')
subdir('render')
subdir('model')
subdir('cli')
if get_option('gui')
  subdir('app')
endif
