#include "support/packing.h"

#include "support/testing.h"

#include <archive.h>
#include <archive_entry.h>

static void write_files(struct archive *archive, const char *path, const PackedFile *files)
{
    archive_write_set_bytes_in_last_block(archive, 1);
    assert_int_equal(archive_write_open_filename(archive, path), ARCHIVE_OK);
    for (; files->name; files++) {
        struct archive_entry *entry = archive_entry_new();
        size_t length = strlen(files->content);
        archive_entry_set_pathname(entry, files->name);
        archive_entry_set_mode(entry, AE_IFREG | 0644);
        archive_entry_set_size(entry, (la_int64_t)length);
        assert_int_equal(archive_write_header(archive, entry), ARCHIVE_OK);
        assert_int_equal(archive_write_data(archive, files->content, length), length);
        archive_entry_free(entry);
    }
    assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
}

void write_archive(const char *path, const PackedFile *files)
{
    struct archive *archive = archive_write_new();
    assert_int_equal(archive_write_set_format_filter_by_ext(archive, path), ARCHIVE_OK);
    write_files(archive, path, files);
}

void write_compressed(const char *path, const char *content)
{
    struct archive *archive = archive_write_new();
    archive_write_set_format_raw(archive);
    (strstr(path, ".xz") ? archive_write_add_filter_xz : archive_write_add_filter_gzip)(archive);
    write_files(archive, path, (PackedFile[]){{"data", content}, {0}});
}
