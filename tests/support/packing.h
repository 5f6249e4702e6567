/* Archives for a test to read. */
#ifndef TENGEN_SUPPORT_PACKING_H
#define TENGEN_SUPPORT_PACKING_H

typedef struct {
    const char *name, *content;
} PackedFile;

/* In the format that the path's ending names. The list ends with a zeroed one. */
void write_archive(const char *path, const PackedFile *files);

/* With gzip or xz. */
void write_compressed(const char *path, const char *content);

#endif
