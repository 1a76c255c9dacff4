# Installation and packaging targets, included by the Makefile.

bindir ?= $(PREFIX)/bin
datadir ?= $(PREFIX)/share
mandir ?= $(datadir)/man
docdir ?= $(datadir)/doc/trolley
zshcompdir ?= $(datadir)/zsh/site-functions

# Package metadata: the maintainer, and the URL of the published tarball.
MAINTAINER ?= The Trolley authors <maintainers@trolley.invalid>
DIST = trolley-$(VERSION)
DIST_URL ?= file://$(abspath $(BUILD))/$(DIST).tar.gz
DIST_FILES = .ci .clang-format .clang-tidy CHANGELOG.md LICENSE Makefile README.md trolley.ini \
	data docs man packaging scripts src tests

# SOURCE:DESTINATION, for every file except the programs and the system configuration file.
INSTALLED_FILES = \
	$(BUILD)/man/trolley.6:$(mandir)/man6/trolley.6 \
	$(if $(MEDIA_PROGRAM),man/trolley-media.6:$(mandir)/man6/trolley-media.6) \
	$(BUILD)/man/trolley.ini.5:$(mandir)/man5/trolley.ini.5 \
	packaging/completions/trolley.bash:$(datadir)/bash-completion/completions/trolley \
	packaging/completions/trolley.zsh:$(zshcompdir)/_trolley \
	packaging/completions/trolley.fish:$(datadir)/fish/vendor_completions.d/trolley.fish \
	$(BUILD)/arcade.conf:$(datadir)/trolley/arcade.conf \
	packaging/trolley.desktop:$(datadir)/applications/trolley.desktop \
	packaging/trolley.svg:$(datadir)/icons/hicolor/scalable/apps/trolley.svg \
	$(foreach file,README.md CHANGELOG.md trolley.ini $(wildcard docs/*.md docs/images/*.png), \
		$(file):$(docdir)/$(file))
SYSTEM_CONFIG = $(DESTDIR)$(sysconfdir)/trolley.ini

expand_template = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@MAINTAINER@|$(MAINTAINER)|' \
	-e "s|@DATE@|$$(date -R)|" -e 's|@URL@|$(DIST_URL)|' \
	-e "s|@SHA256@|$$(sha256sum < $(BUILD)/$(DIST).tar.gz | cut -d ' ' -f 1)|"

.PHONY: install uninstall dist distcheck deb recipes

$(BUILD)/man/%: man/% $(BUILD)/options.stamp
	@mkdir -p $(@D)
	sed 's|Pa /etc/|Pa $(sysconfdir)/|' $< > $@

$(BUILD)/arcade.conf: packaging/arcade.conf FORCE
	@mkdir -p $(@D)
	sed 's|@BINDIR@|$(bindir)|' $< > $@

install: all $(BUILD)/arcade.conf $(BUILD)/man/trolley.6 $(BUILD)/man/trolley.ini.5
	install -d "$(DESTDIR)$(bindir)" "$(DESTDIR)$(sysconfdir)"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(bindir)/trolley"
	$(if $(MEDIA_PROGRAM),install -m 755 $(MEDIA_PROGRAM) "$(DESTDIR)$(bindir)/trolley-media")
	[ -e "$(SYSTEM_CONFIG)" ] || install -m 644 packaging/system.ini "$(SYSTEM_CONFIG)"
	@set -e; for pair in $(INSTALLED_FILES); do \
		destination="$(DESTDIR)$${pair#*:}"; install -d "$${destination%/*}"; \
		install -m 644 $${pair%%:*} "$$destination"; done

# Keeps the system configuration file if it has been edited.
uninstall:
	rm -f "$(DESTDIR)$(bindir)/trolley" "$(DESTDIR)$(bindir)/trolley-media"
	! cmp -s packaging/system.ini "$(SYSTEM_CONFIG)" || rm "$(SYSTEM_CONFIG)"
	@for pair in $(INSTALLED_FILES); do rm -f "$(DESTDIR)$${pair#*:}"; done
	@rmdir "$(DESTDIR)$(datadir)/trolley" 2>/dev/null || true
	@for directory in /docs/images /docs ""; do \
		rmdir "$(DESTDIR)$(docdir)$$directory" 2>/dev/null || true; done

dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(DIST)
	cp -R $(DIST_FILES) $(BUILD)/dist/$(DIST)
	tar -C $(BUILD)/dist --owner=0 --group=0 -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/dist

distcheck: dist
	mkdir $(BUILD)/dist
	tar -C $(BUILD)/dist -xzf $(BUILD)/$(DIST).tar.gz
	$(MAKE) -C $(BUILD)/dist/$(DIST) check

deb: dist
	rm -rf $(BUILD)/deb
	mkdir $(BUILD)/deb
	tar -C $(BUILD)/deb -xzf $(BUILD)/$(DIST).tar.gz
	cp $(BUILD)/$(DIST).tar.gz $(BUILD)/deb/trolley_$(VERSION).orig.tar.gz
	cp -R packaging/debian $(BUILD)/deb/$(DIST)
	$(expand_template) -i $(BUILD)/deb/$(DIST)/debian/control $(BUILD)/deb/$(DIST)/debian/changelog
	sed -n '/^Permission/,$$ { s/^$$/./; s/^/ /; p; }' LICENSE >> $(BUILD)/deb/$(DIST)/debian/copyright
	cd $(BUILD)/deb/$(DIST) && env -u MAKEFLAGS dpkg-buildpackage --no-sign

recipes: dist
	for recipe in trolley.spec PKGBUILD trolley.rb; do \
		$(expand_template) packaging/$$recipe > $(BUILD)/$$recipe; done
