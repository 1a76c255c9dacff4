Name:           trolley
Version:        @VERSION@
Release:        1%{?dist}
Summary:        Shopping-trolley racing in a terminal
License:        MIT
Source0:        %{name}-%{version}.tar.gz
BuildRequires:  gcc >= 16
BuildRequires:  make ncurses-term
BuildRequires:  pkgconfig(ncursesw) pkgconfig(termkey) pkgconfig(inih)
BuildRequires:  pkgconfig(libenet) pkgconfig(libmd) pkgconfig(sdl2) pkgconfig(espeak-ng)
BuildRequires:  pkgconfig(cmocka) pkgconfig(vterm)

%global directories PREFIX=%{_prefix} bindir=%{_bindir} sysconfdir=%{_sysconfdir} mandir=%{_mandir}

%description
Race a rival up a neon mall, win prize money, and spend it on absurd
motorsport parts. It keeps up over slow SSH links.

%package media
Summary:        Sound, voices and gamepads for Trolley
Requires:       %{name} = %{version}-%{release}

%description media
Audio output and gamepad input for local play.

%prep
%autosetup

%build
%set_build_flags
%make_build %{directories}

%check
%make_build %{directories} check

%install
%make_install %{directories}

%files media
%{_bindir}/trolley-media
%{_mandir}/man6/trolley-media.6*

%files
%license LICENSE
%config(noreplace) %{_sysconfdir}/trolley.ini
%{_bindir}/trolley
%{_mandir}/man5/trolley.ini.5*
%{_mandir}/man6/trolley.6*
%{_datadir}/doc/trolley
%{_datadir}/trolley
%{_datadir}/applications/trolley.desktop
%{_datadir}/icons/hicolor/scalable/apps/trolley.svg
%{_datadir}/bash-completion/completions/trolley
%{_datadir}/zsh/site-functions/_trolley
%{_datadir}/fish/vendor_completions.d/trolley.fish
