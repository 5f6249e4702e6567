AC_INIT([tengen], [0.3.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([.build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

# Unless the builder chooses the flags, the code that is never hot is kept small.
AS_IF([test -z "${CFLAGS+set}"], [CFLAGS='-g -O3' COLD_CFLAGS=-Os])
AC_SUBST([COLD_CFLAGS])
AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_SED
AC_SUBST([ARFLAGS], [cr])
AC_SUBST([AR_FLAGS], [cr])

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing (Debian: pkg-config)])])
PKG_PROG_PKG_CONFIG
AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is missing (Debian: pkg-config)])])
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6], [],
    [AC_MSG_ERROR([ncursesw 6 is missing (Debian: libncurses-dev, Fedora: ncurses-devel)])])
PKG_CHECK_MODULES([TERMKEY], [termkey >= 0.22], [],
    [AC_MSG_ERROR([libtermkey 0.22 is missing (Debian: libtermkey-dev, Fedora: libtermkey-devel)])])
PKG_CHECK_MODULES([UCHARDET], [uchardet], [LIBS="$UCHARDET_LIBS $LIBS"],
    [AC_MSG_ERROR([uchardet is missing (Debian: libuchardet-dev, Fedora: uchardet-devel)])])
PKG_CHECK_MODULES([JANSSON], [jansson], [LIBS="$JANSSON_LIBS $LIBS"],
    [AC_MSG_ERROR([jansson is missing (Debian: libjansson-dev, Fedora: jansson-devel)])])
PKG_CHECK_MODULES([ARCHIVE], [libarchive], [LIBS="$ARCHIVE_LIBS $LIBS"],
    [AC_MSG_ERROR([libarchive is missing (Debian: libarchive-dev, Fedora: libarchive-devel)])])
PKG_CHECK_MODULES([ZLIB], [zlib >= 1.2.9], [LIBS="$ZLIB_LIBS $LIBS"],
    [AC_MSG_ERROR([zlib is missing (Debian: zlib1g-dev, Fedora: zlib-devel)])])
AC_SEARCH_LIBS([expf], [m])

# GNU libiconv's header renames the functions, so only a link with the header tells what is needed.
AC_CACHE_CHECK([for the library of iconv], [tengen_cv_iconv], [
    other_libs=$LIBS
    tengen_cv_iconv=missing
    for library in '' -liconv; do
        LIBS="$library $other_libs"
        AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <iconv.h>]], [[iconv_close(iconv_open("", ""));]])],
            [tengen_cv_iconv=${library:-none}; break])
    done
    LIBS=$other_libs])
AS_CASE([$tengen_cv_iconv],
    [missing], [AC_MSG_ERROR([iconv is missing: install GNU libiconv])],
    [none], [],
    [LIBS="$tengen_cv_iconv $LIBS"])

# Debian's wslay has no pkg-config file.
AC_ARG_WITH([online], [AS_HELP_STRING([--without-online], [leave out online play, and libcurl and wslay])])
have_online=no
AS_IF([test "$with_online" != no], [
    PKG_CHECK_MODULES([CURL], [libcurl >= 7.66],
        [AC_CHECK_HEADER([wslay/wslay.h],
            [AC_CHECK_LIB([wslay], [wslay_event_recv], [have_online=yes])])], [:])
    AS_IF([test "$have_online" = no], [
        missing='online play needs libcurl and wslay (Debian: libcurl4-openssl-dev, libwslay-dev)'
        AS_IF([test "$with_online" = yes], [AC_MSG_ERROR([$missing])], [AC_MSG_WARN([$missing; it is left out])])])])
AS_IF([test "$have_online" = yes], [LIBS="$CURL_LIBS -lwslay $LIBS"])
AM_CONDITIONAL([HAVE_ONLINE], [test "$have_online" = yes])

# src/base/platform.c does without each of these.
AC_CHECK_FUNCS([ppoll])
AC_CHECK_HEADERS([sys/inotify.h])
AC_CHECK_MEMBERS([struct stat.st_mtimespec])

# Only the tests need these. Without them the game builds, and `make check` says what is missing.
PKG_CHECK_MODULES([TESTING], [cmocka vterm], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([HAVE_TESTING], [test "$have_testing" = yes])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WERROR=-Werror])
AC_SUBST([WERROR])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
