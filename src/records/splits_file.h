/* A record as a LiveSplit splits file (.lss), with a segment for each room. */
#ifndef RECORDS_SPLITS_FILE_H
#define RECORDS_SPLITS_FILE_H

#include "records/record.h"

/* The record must be of that course, in its present edition. */
bool splits_file_save(const Record *record, const Course *course, const char *path, Error *err);

#endif
