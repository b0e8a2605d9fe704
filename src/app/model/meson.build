app_sources += files('qf-job.c')
